#include "binding.hpp"

#include <pybind11/stl/filesystem.h>

#include "ladders/files/chains/load_chain.hpp"
#include "ladders/files/saving/whole_file.hpp"
#include "ladders/front/commands/answer.hpp"
#include "ladders/front/commands/replacing.hpp"

namespace ladders::python {
namespace {

using Path = std::filesystem::path;

/// Raises `OSError` as Python's own files do.
void save_files(const std::vector<OutputFile>& files) {
  try {
    without_gil([&] { write_whole_files(files); });
  } catch (const WriteError& error) {
    errno = error.code;
    PyErr_SetFromErrnoWithFilename(PyExc_OSError, error.file.c_str());
    throw py::error_already_set();
  }
}

void save_bytes(const Path& file, const std::string& bytes) {
  save_files({{file, [&](std::ostream& out) { out << bytes; }}});
}

void save_game(const Path& file, const Game& game) {
  if (is_game_file(file)) require_game_replaceable(file);
  save_bytes(file, game.to_toml());
}

void save_report(const std::optional<Path>& file, const std::string& page) {
  const Path usual = "report.html";
  if (!file) require_report_replaceable(usual, "save(file)");
  save_bytes(file.value_or(usual), page);
}

void save_matrix(const Path& file, const Answer& answer, const std::string& format) {
  std::vector<OutputFile> files{{file, [&](std::ostream& out) { answer.write(out, format, {}); }}};
  if (has_label_file(lowercase(trim(format)))) {
    const Path labels = label_file_of(file);
    if (labels == file)
      fail("{} is the name that the labels need; give the chain's own file the extension .tra",
           in_quotes(file.string()));
    require_labels_replaceable(labels);
    files.push_back({labels, [&](std::ostream& out) { answer.write_labels(out, format); }});
  }
  save_files(files);
}

}  // namespace

void bind_saving(py::module_& module) {
  module.def("save_bytes", save_bytes);
  module.def("save_game", save_game);
  module.def("save_report", save_report);
  module.def("save_matrix", save_matrix);
}

}  // namespace ladders::python
