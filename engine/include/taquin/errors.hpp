#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace taquin {

/// Told what is worth knowing but stops nothing, since the engine never prints. Any thread may call it.
using OnNotice = std::function<void(const std::string& message)>;

/// The base of everything that the engine throws. The message names the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A shape, board, move or option that makes no sense.
class InputError : public Error {
 public:
  using Error::Error;
};

/// A board with the right number of cells, but not each tile once.
class TileError : public InputError {
 public:
  using InputError::InputError;
};

/// A job refused before it starts, because it passes a limit of memory or size.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// A LimitError that more memory would cure.
class MemoryError : public LimitError {
 public:
  using LimitError::LimitError;
};

/// An algorithm cannot work with what it was given. The solver reports it as Status::unsupported.
class UnsupportedError : public InputError {
 public:
  using InputError::InputError;
};

/// A file that cannot be read or written, or is damaged.
class FileError : public Error {
 public:
  using Error::Error;
};

}  // namespace taquin
