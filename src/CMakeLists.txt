# These are compiled in, so that the program is one file.
ladders_embed(report_files ladders/presentation/report/report.*)
ladders_embed(page_files ladders/front/studio/page/*)

# Unoptimised, fmt turns optimisation on for itself, and a precompiled header would leave it on.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  set(fmt_headers <fmt/format.h> <fmt/ranges.h>)
endif()

# The mathematics, and the readers and writers of large tables, which are optimised in full.
add_library(ladders_engine OBJECT)
ladders_add_folders(ladders_engine
  ladders/base ladders/markov ladders/process ladders/rules ladders/files ladders/presentation/data
  ladders/solving/analysis ladders/solving/race ladders/solving/strategy ladders/solving/simulation ladders/solving/search
  ladders/solving/teams ladders/solving/live ladders/solving/tiles)
ladders_precompile_headers(ladders_engine ${fmt_headers})
target_compile_definitions(ladders_engine PRIVATE LADDERS_VERSION="${PROJECT_VERSION}")
# Highway includes these files in themselves.
set_source_files_properties(
  ladders/markov/linear/dense_block.cpp ladders/solving/race/row_kernels.cpp ladders/solving/simulation/lanes.cpp
  ladders/solving/simulation/race_lanes.cpp ladders/solving/strategy/row_bounds.cpp ladders/solving/tiles/tile_kernels.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What lies around it spends its time elsewhere, and more optimisation would only slow the build.
set(light_optimisation $<$<CONFIG:Release>:-O1>)
add_library(ladders_shell OBJECT)
ladders_add_folders(ladders_shell
  ladders/presentation/wording ladders/presentation/terminal
  ladders/presentation/pictures ladders/presentation/report ladders/front/api ladders/front/commands
  ladders/front/studio)
ladders_precompile_headers(ladders_shell ${fmt_headers})
target_compile_options(ladders_shell PRIVATE ${light_optimisation})

# `native` and `portable` define the same functions, with the other libraries and without.
add_library(ladders_platform OBJECT)
if(LADDERS_CORE)
  ladders_add_folders(ladders_platform ladders/portable)
else()
  ladders_add_folders(ladders_platform ladders/native/algebra ladders/native/raster ladders/native/unicode)
endif()
target_link_libraries(ladders_platform PRIVATE ladders_native_dependencies)

set(objects $<TARGET_OBJECTS:ladders_engine> $<TARGET_OBJECTS:ladders_platform> $<TARGET_OBJECTS:ladders_shell>)

# For the program, the tests and the Python module, which use the internal headers too.
add_library(ladders_internal STATIC ${objects})
target_link_libraries(ladders_internal PUBLIC ladders_settings ladders_native_dependencies)

# The engine of the single page. Any compiler builds this part, so that the linters see it.
add_library(ladders_web OBJECT EXCLUDE_FROM_ALL)
ladders_add_folders(ladders_web ladders/front/web)
if(EMSCRIPTEN)
  # Highway 1.0 has no doubles in WebAssembly's vectors, so the compiler vectorises these instead.
  set_source_files_properties(ladders/markov/linear/dense_block.cpp ladders/solving/race/row_kernels.cpp
    ladders/solving/strategy/row_bounds.cpp ladders/solving/tiles/tile_kernels.cpp
    PROPERTIES COMPILE_DEFINITIONS HWY_DISABLED_TARGETS=HWY_WASM)
  add_executable(engine)
  target_link_libraries(engine PRIVATE ladders_web ladders_internal)
  target_link_options(engine PRIVATE --no-entry -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=createEngine
    -sEXPORTED_FUNCTIONS=_answer,_free -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString,HEAPU8
    -sALLOW_TABLE_GROWTH -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=4MB -sINITIAL_HEAP=8MB
    # Running past the end of the stack then traps, and overwrites nothing.
    -Wl,--stack-first
    # A higher level would run Binaryen, and conda-forge's is too old for its Emscripten.
    -O1 -Wl,--strip-all,--compress-relocations)
  return()
endif()

if(NOT SKBUILD)
  add_library(ladders SHARED ${objects})
  add_library(ladders::ladders ALIAS ladders)
  target_link_libraries(ladders PRIVATE ladders_dependencies ladders_native_dependencies)
  target_compile_features(ladders PUBLIC cxx_std_20)
  target_include_directories(ladders PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(ladders PROPERTIES VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} INSTALL_RPATH_USE_LINK_PATH ON)
endif()

add_library(ladders_cli STATIC)
ladders_add_folders(ladders_cli ladders/front/cli)
target_link_libraries(ladders_cli PUBLIC ladders_internal)
target_compile_options(ladders_cli PRIVATE ${light_optimisation})
# Only the program serves the studio, so the library needs no HTTP.
if(NOT LADDERS_CORE)
  ladders_add_folders(ladders_cli ladders/native/server)
  target_link_libraries(ladders_cli PRIVATE ladders_httplib)
endif()

add_executable(ladders_program main.cpp)
target_link_libraries(ladders_program PRIVATE ladders_cli)
set_target_properties(ladders_program PROPERTIES OUTPUT_NAME ladders INSTALL_RPATH_USE_LINK_PATH ON)
