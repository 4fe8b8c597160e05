# How the project's own code is compiled.
add_library(ladders_settings INTERFACE)
target_include_directories(ladders_settings INTERFACE
  ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(ladders_settings INTERFACE ladders_dependencies)
target_compile_options(ladders_settings INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${LADDERS_WERROR}>:-Werror>
  # GCC 12 raises the first falsely inside std::string, and the second falsely in unity builds.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-subobject-linkage>
  # The same digits on machines with and without fused multiply-add.
  -ffp-contract=off
  # A Rational is handed to FLINT as its own struct.
  -fno-strict-aliasing
  $<$<BOOL:${CMAKE_POSITION_INDEPENDENT_CODE}>:-fno-semantic-interposition>)

# Adds each folder's sources to a target, as one unit of compilation for each folder with its subfolders.
function(ladders_add_folders target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    get_filename_component(group ${folder} NAME)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LADDERS_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE ladders_settings)
endfunction()

# For a target of several units, each of which would spend seconds on these headers.
function(ladders_precompile_headers target)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <cmath> <filesystem> <functional> <map>
    <memory> <mutex> <numeric> <optional> <set> <span> <variant> ${ARGN})
endfunction()
