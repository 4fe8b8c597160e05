# In the environment from environment.yml, take nothing from the system.
if(DEFINED ENV{CONDA_PREFIX} AND EXISTS "$ENV{CONDA_PREFIX}/include/flint/flint.h")
  list(PREPEND CMAKE_PREFIX_PATH $ENV{CONDA_PREFIX})
endif()

add_library(ladders_dependencies INTERFACE)
# What src/ladders/native uses, and the core does without.
add_library(ladders_native_dependencies INTERFACE)
if(EMSCRIPTEN)
  include(Web)
  return()
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy>=1)
find_path(CLI11_INCLUDE_DIR CLI/CLI.hpp REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(BOOST_INCLUDE_DIR boost/math/distributions/students_t.hpp REQUIRED)

target_include_directories(ladders_dependencies SYSTEM INTERFACE
  ${CLI11_INCLUDE_DIR} ${TOML_INCLUDE_DIR} ${BOOST_INCLUDE_DIR})
target_link_libraries(ladders_dependencies INTERFACE
  Threads::Threads fmt::fmt Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::Highway)

if(LADDERS_CORE)
  return()
endif()

find_package(FLINT 2.9 REQUIRED)
pkg_check_modules(Utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(Photos REQUIRED IMPORTED_TARGET libexif libjpeg)
target_link_libraries(ladders_native_dependencies INTERFACE FLINT::FLINT PkgConfig::Utf8proc PkgConfig::Photos)

# The pkg-config files of these would ask for the headers of every library that they use.
foreach(name pangocairo-1.0 pango-1.0 cairo gd gdk_pixbuf-2.0 gobject-2.0 glib-2.0)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  target_link_libraries(ladders_native_dependencies INTERFACE ${${name}_LIBRARY})
endforeach()
get_filename_component(glib_folder ${glib-2.0_LIBRARY} DIRECTORY)
foreach(header pango/pangocairo.h hb.h cairo-pdf.h gd.h gdk-pixbuf/gdk-pixbuf.h glib-object.h glibconfig.h)
  string(MAKE_C_IDENTIFIER ${header}_DIR folder)
  find_path(${folder} ${header} HINTS ${glib_folder}/glib-2.0/include
    PATH_SUFFIXES pango-1.0 harfbuzz cairo gdk-pixbuf-2.0 glib-2.0 REQUIRED)
  target_include_directories(ladders_native_dependencies SYSTEM INTERFACE ${${folder}})
endforeach()

# Debian's cpp-httplib is a library. conda-forge's is a header, whose CMake package would bring OpenSSL.
add_library(ladders_httplib INTERFACE)
pkg_check_modules(Httplib QUIET IMPORTED_TARGET cpp-httplib)
if(Httplib_FOUND)
  target_link_libraries(ladders_httplib INTERFACE PkgConfig::Httplib)
else()
  find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)
  target_include_directories(ladders_httplib SYSTEM INTERFACE ${HTTPLIB_INCLUDE_DIR})
endif()
