option(NETLOUPE_PYTHON "Build the Python module, if Python and pybind11 are found" ON)
# A sanitized module would need a sanitized interpreter.
if(NOT NETLOUPE_PYTHON OR NETLOUPE_SANITIZE)
    return()
endif()
find_package(Python COMPONENTS Interpreter Development.Module)
if(Python_FOUND)
    find_package(pybind11 CONFIG)
endif()
if(NOT pybind11_FOUND)
    return()
endif()

pybind11_add_module(netloupe_python NO_EXTRAS popef.cpp)
target_link_libraries(netloupe_python PRIVATE netloupe_popef)
set_target_properties(netloupe_python PROPERTIES OUTPUT_NAME popef LIBRARY_OUTPUT_DIRECTORY netloupe)

# Debian's Python looks here under both /usr and /usr/local.
set(NETLOUPE_PYTHON_DIR lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/dist-packages
    CACHE STRING "Where under the prefix Python packages go")
install(TARGETS netloupe_python DESTINATION ${NETLOUPE_PYTHON_DIR}/netloupe)

add_test(NAME python/test_popef COMMAND Python::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/python/test_popef.py)
set_tests_properties(python/test_popef PROPERTIES ENVIRONMENT PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR})
