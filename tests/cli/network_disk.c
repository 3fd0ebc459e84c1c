// Preloaded, this makes the files under a folder called "share" behave as a network file system may:
// signals break off calls, folders cannot be synced, and a lock shuts out every other descriptor.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define FAIL_IF(condition, cause) \
  if (condition) return errno = (cause), -1
// Each call is broken off three times before it goes through.
#define INTERRUPT(shared)         \
  static _Thread_local int calls; \
  FAIL_IF((shared) && ++calls % 4 != 0, EINTR)

static int holder = -1;
static ino_t locked;

static int names_share(const char* path) { return strstr(path, "share/") && !strstr(path, "/usr/"); }

static int is_shared(int descriptor) {
  char link[64], path[4096] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return readlink(link, path, sizeof path - 1) > 0 && names_share(path);
}

static int is_shut_out(int descriptor) {
  struct stat status;
  return holder >= 0 && descriptor != holder && fstat(descriptor, &status) == 0 && status.st_ino == locked;
}

int open(const char* path, int flags, ...) {
  INTERRUPT(names_share(path));
  va_list rest;
  va_start(rest, flags);
  const int mode = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE ? va_arg(rest, int) : 0;
  va_end(rest);
  return REAL(open)(path, flags, mode);
}

int flock(int descriptor, int operation) {
  INTERRUPT(is_shared(descriptor));
  struct stat status;
  if (REAL(flock)(descriptor, operation) != 0 || fstat(descriptor, &status) != 0) return -1;
  holder = descriptor;
  locked = status.st_ino;
  return 0;
}

int fsync(int descriptor) {
  INTERRUPT(is_shared(descriptor));
  struct stat status;
  FAIL_IF(fstat(descriptor, &status) == 0 && S_ISDIR(status.st_mode), atoi(getenv("FOLDER_SYNC_ERROR")));
  return REAL(fsync)(descriptor);
}

#define WRAP(result, name, parameters, arguments) \
  result name parameters {                        \
    INTERRUPT(is_shared(descriptor));             \
    FAIL_IF(is_shut_out(descriptor), EACCES);     \
    return REAL(name) arguments;                  \
  }

WRAP(ssize_t, read, (int descriptor, void* bytes, size_t size), (descriptor, bytes, size))
WRAP(ssize_t, write, (int descriptor, const void* bytes, size_t size), (descriptor, bytes, size))
WRAP(ssize_t, pread, (int descriptor, void* bytes, size_t size, off_t at), (descriptor, bytes, size, at))
WRAP(ssize_t, pwrite, (int descriptor, const void* bytes, size_t size, off_t at),
     (descriptor, bytes, size, at))
WRAP(int, ftruncate, (int descriptor, off_t size), (descriptor, size))

int rename(const char* from, const char* to) {
  INTERRUPT(names_share(to));
  return REAL(rename)(from, to);
}

int mkdir(const char* path, mode_t mode) {
  INTERRUPT(names_share(path));
  return REAL(mkdir)(path, mode);
}
