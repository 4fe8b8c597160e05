find_package(GTest REQUIRED)

add_executable(ladders_tests)
# The tests in `native` need the full build, and those in `portable` are of the core alone.
if(LADDERS_CORE)
  ladders_add_folders(ladders_tests support library command portable)
else()
  ladders_add_folders(ladders_tests support library command native)
endif()
ladders_precompile_headers(ladders_tests <gmock/gmock.h>)
target_include_directories(ladders_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ladders_tests PRIVATE ladders_cli GTest::gmock GTest::gtest_main)
target_compile_definitions(ladders_tests PRIVATE LADDERS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The library does the work; optimising the tests themselves would only slow the build.
target_compile_options(ladders_tests PRIVATE -O0)

include(GoogleTest)
gtest_discover_tests(ladders_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
