# In the environment from environment.yml, take nothing from the system.
if(DEFINED ENV{CONDA_PREFIX} AND EXISTS "$ENV{CONDA_PREFIX}/include/flint/flint.h")
  list(PREPEND CMAKE_PREFIX_PATH $ENV{CONDA_PREFIX})
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(FLINT 2.9 REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy>=1)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)
# Their pkg-config files would ask for the headers of every library that they use.
find_path(CAIRO_INCLUDE_DIR cairo-pdf.h PATH_SUFFIXES cairo REQUIRED)
find_library(CAIRO_LIBRARY cairo REQUIRED)
find_path(GD_INCLUDE_DIR gd.h REQUIRED)
find_library(GD_LIBRARY gd REQUIRED)
pkg_check_modules(Exif REQUIRED IMPORTED_TARGET libexif)
# Debian describes cpp-httplib to pkg-config, and conda-forge to CMake.
find_package(httplib CONFIG QUIET)
if(NOT httplib_FOUND)
  pkg_check_modules(Httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::Httplib)
endif()
# Pango is loaded when text is first drawn, so the build needs only its headers and those they use.
find_path(PANGO_INCLUDE_DIR pango/pangocairo.h PATH_SUFFIXES pango-1.0 REQUIRED)
find_path(HARFBUZZ_INCLUDE_DIR hb.h PATH_SUFFIXES harfbuzz REQUIRED)
find_path(GLIB_INCLUDE_DIR glib-object.h PATH_SUFFIXES glib-2.0 REQUIRED)
find_library(GLIB_LIBRARY glib-2.0 REQUIRED)
get_filename_component(glib_folder ${GLIB_LIBRARY} DIRECTORY)
find_path(GLIB_CONFIG_DIR glibconfig.h HINTS ${glib_folder}/glib-2.0/include REQUIRED)
if(APPLE)
  set(pango_library libpangocairo-1.0.0.dylib)
else()
  set(pango_library libpangocairo-1.0.so.0)
endif()

add_library(ladders_dependencies INTERFACE)
target_include_directories(ladders_dependencies SYSTEM INTERFACE
  ${CLI11_INCLUDE_DIR} ${TOML_INCLUDE_DIR} ${BOOST_INCLUDE_DIR} ${CAIRO_INCLUDE_DIR} ${GD_INCLUDE_DIR}
  ${PANGO_INCLUDE_DIR} ${HARFBUZZ_INCLUDE_DIR} ${GLIB_INCLUDE_DIR} ${GLIB_CONFIG_DIR})
target_compile_definitions(ladders_dependencies INTERFACE LADDERS_PANGO_LIBRARY="${pango_library}")
target_link_libraries(ladders_dependencies INTERFACE
  Threads::Threads fmt::fmt Eigen3::Eigen nlohmann_json::nlohmann_json FLINT::FLINT
  PkgConfig::Highway PkgConfig::Utf8proc PkgConfig::Exif ${CAIRO_LIBRARY} ${GD_LIBRARY} ${CMAKE_DL_LIBS})
