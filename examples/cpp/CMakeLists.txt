cmake_minimum_required(VERSION 3.22)
project(ladders_example LANGUAGES CXX)

find_package(ladders REQUIRED)

add_executable(example example.cpp)
target_link_libraries(example PRIVATE ladders::ladders)
