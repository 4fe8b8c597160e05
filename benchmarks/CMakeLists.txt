add_executable(ladders_benchmark)
ladders_add_folders(ladders_benchmark ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ladders_benchmark PRIVATE ladders_internal)
# The peers are built as a programmer would build them.
set_source_files_properties(plain_loop.cpp plain_ludo.cpp plain_ur.cpp
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)

# Built here too, so that the compiler and the linter see it.
add_executable(ladders_example ../examples/cpp/example.cpp)
target_link_libraries(ladders_example PRIVATE ladders::ladders)
