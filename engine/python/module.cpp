#include "bindings.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/version.hpp"

namespace taquin::python {
namespace {

void bind(py::module_& module) {
  module.attr("version") = build_version();
  Py_AtExit(end_calls);
  // The latest is tried first.
  const py::object error = py::register_exception<Error>(module, "Error");
  py::register_exception<InputError>(module, "InputError",
                                     py::make_tuple(error, py::handle(PyExc_ValueError)));
  py::register_exception<LimitError>(module, "LimitError", error);
  py::register_exception<FileError>(module, "FileError", py::make_tuple(error, py::handle(PyExc_OSError)));
  py::class_<Allowance>(module, "Allowance").def(py::init<int, std::uint64_t, std::optional<double>>());
  module.def("end_threads", end_threads);
  bind_boards(module);
  bind_moves(module);
  bind_solving(module);
  bind_labels(module);
  bind_studies(module);
}

}  // namespace
}  // namespace taquin::python

PYBIND11_MODULE(_engine, module) { taquin::python::bind(module); }  // NOLINT: the macro is pybind11's
