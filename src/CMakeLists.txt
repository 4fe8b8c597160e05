# The report's style sheet and script are compiled in, so that the program is one file.
foreach(asset css js)
  set(path ${CMAKE_CURRENT_SOURCE_DIR}/ladders/presentation/report/report.${asset})
  file(READ ${path} report_${asset})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
configure_file(ladders/presentation/report/assets.hpp.in ${PROJECT_BINARY_DIR}/generated/ladders/presentation/report/assets.hpp @ONLY)

# So are the files of the studio's page.
file(GLOB page_files CONFIGURE_DEPENDS ladders/front/studio/page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
foreach(path IN LISTS page_files)
  get_filename_component(name ${path} NAME)
  file(READ ${path} text)
  string(APPEND studio_files "{\"${name}\", R\"asset(${text})asset\"},\n")
endforeach()
configure_file(ladders/front/studio/assets.hpp.in ${PROJECT_BINARY_DIR}/generated/ladders/front/studio/assets.hpp @ONLY)

add_library(ladders_objects OBJECT)
ladders_add_folders(ladders_objects
  ladders/base ladders/markov ladders/rules ladders/files
  ladders/solving/analysis ladders/solving/race ladders/solving/strategy ladders/solving/simulation ladders/solving/search
  ladders/presentation/wording ladders/presentation/terminal ladders/presentation/data ladders/presentation/pictures
  ladders/presentation/report ladders/front/api ladders/front/commands)
target_compile_definitions(ladders_objects PRIVATE LADDERS_VERSION="${PROJECT_VERSION}")
# Highway includes these files in themselves.
set_source_files_properties(
  ladders/markov/linear/dense_block.cpp ladders/solving/race/row_kernels.cpp ladders/solving/simulation/lanes.cpp
  ladders/solving/simulation/race_lanes.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# For the program, the tests and the Python module, which use the internal headers too.
add_library(ladders_internal STATIC $<TARGET_OBJECTS:ladders_objects>)
target_link_libraries(ladders_internal PUBLIC ladders_settings)

if(NOT SKBUILD)
  add_library(ladders SHARED $<TARGET_OBJECTS:ladders_objects>)
  add_library(ladders::ladders ALIAS ladders)
  target_link_libraries(ladders PRIVATE ladders_dependencies)
  target_compile_features(ladders PUBLIC cxx_std_20)
  target_include_directories(ladders PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(ladders PROPERTIES VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} INSTALL_RPATH_USE_LINK_PATH ON)
endif()

add_library(ladders_cli STATIC)
ladders_add_folders(ladders_cli ladders/front/studio ladders/front/cli)
target_link_libraries(ladders_cli PUBLIC ladders_internal PRIVATE httplib::httplib)

add_executable(ladders_program main.cpp)
target_link_libraries(ladders_program PRIVATE ladders_cli)
set_target_properties(ladders_program PROPERTIES OUTPUT_NAME ladders INSTALL_RPATH_USE_LINK_PATH ON)
