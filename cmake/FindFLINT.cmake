# FLINT and Arb: two libraries up to FLINT 2.9, and one from 3.0.
find_path(FLINT_INCLUDE_DIR flint/flint.h)
find_library(FLINT_LIBRARY flint)
find_library(GMP_LIBRARY gmp)
set(flint_parts FLINT_LIBRARY GMP_LIBRARY)
if(NOT EXISTS "${FLINT_INCLUDE_DIR}/flint/arb.h")
  find_library(ARB_LIBRARY NAMES flint-arb arb)
  list(PREPEND flint_parts ARB_LIBRARY)
endif()

if(FLINT_INCLUDE_DIR)
  file(STRINGS ${FLINT_INCLUDE_DIR}/flint/flint.h flint_version_line REGEX "^#define FLINT_VERSION ")
  string(REGEX MATCH "[0-9]+(\\.[0-9]+)+" FLINT_VERSION "${flint_version_line}")
endif()

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(FLINT REQUIRED_VARS ${flint_parts} FLINT_INCLUDE_DIR
  VERSION_VAR FLINT_VERSION
  REASON_FAILURE_MESSAGE "If the system's FLINT is too old, use conda-forge, as docs/install.md says.")

if(FLINT_FOUND AND NOT TARGET FLINT::FLINT)
  add_library(FLINT::FLINT INTERFACE IMPORTED)
  target_include_directories(FLINT::FLINT INTERFACE ${FLINT_INCLUDE_DIR})
  foreach(part IN LISTS flint_parts)
    target_link_libraries(FLINT::FLINT INTERFACE ${${part}})
  endforeach()
endif()
