# The core's libraries for Emscripten, which uses only their headers. Those are linked into a folder
# of their own, so that it does not see the C library that lies beside them.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h Eigen/Core hwy/highway.h toml++/toml.h nlohmann/json.hpp boost/version.hpp)
  get_filename_component(name ${header} DIRECTORY)
  string(MAKE_C_IDENTIFIER ${name}_DIR folder)
  find_path(${folder} ${header} PATHS /usr/include PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${folder}}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
target_include_directories(ladders_dependencies SYSTEM INTERFACE ${headers})
target_compile_definitions(ladders_dependencies INTERFACE FMT_HEADER_ONLY HWY_COMPILE_ONLY_STATIC
  # Boost 1.74 would use std::unary_function, which is gone.
  BOOST_NO_CXX98_FUNCTION_BASE)
target_compile_options(ladders_dependencies INTERFACE -msimd128 -fwasm-exceptions)
target_link_options(ladders_dependencies INTERFACE -msimd128 -fwasm-exceptions)
