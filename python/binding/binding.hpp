#pragma once

#include <Python.h>

// When Python exits, it ends a daemon thread by unwinding it without the GIL, from within any
// Python code that we have called. So from then on, pybind11's destructors leave their references
// alone.
#undef Py_XDECREF
#define Py_XDECREF(object) (Py_IsInitialized() != 0 ? Py_DecRef((PyObject*)(object)) : void())

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <functional>

#include "ladders/context.hpp"
#include "ladders/files/games/arguments.hpp"
#include "ladders/presentation/data/value.hpp"

namespace ladders::python {

namespace py = pybind11;

/// A result as Python objects, made by the `record`, `table` and `vector` of `builder`.
py::object to_python(const Value& value, const py::object& builder);
/// Keyword arguments as `_calls.options` leaves them: plain scalars, lists and dicts.
Arguments arguments_from(const py::dict& options);
Rational rational_from(const py::handle& fraction);

/// As a `LaddersWarning`. It needs the GIL.
void issue_warning(const std::string& message);

/// In place of `py::gil_scoped_release`, which aborts in a daemon thread when Python exits.
void without_gil(const std::function<void()>& body);
/// Runs `body` without the GIL, on a thread of its own, while this one runs Python's handlers of
/// signals and passes on the warnings. An exception from either cancels `body`, and is thrown here.
/// With `keeps_result`, a `body` that returns after a `KeyboardInterrupt` is not an error.
void run_interruptibly(int threads, bool keeps_result,
                       const std::function<void(const Context&)>& body);

/// Saving files whole or not at all, and only where nothing is lost.
void bind_saving(py::module_& module);

py::dict state_of_chain(const MarkovChain& chain);
MarkovChain chain_from_state(const py::dict& state);

}  // namespace ladders::python
