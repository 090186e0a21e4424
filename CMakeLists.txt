cmake_minimum_required(VERSION 3.25)
project(Netloupe VERSION 0.1.0 DESCRIPTION "An inspector for neural networks and tensors" LANGUAGES C CXX)

set(CMAKE_INSTALL_DOCDIR share/doc/netloupe CACHE PATH "Where the manual goes")
include(GNUInstallDirs)
include(cmake/Build.cmake)
include(cmake/OnnxRuntime.cmake)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport Test LinguistTools)

add_subdirectory(model)
add_subdirectory(io)
add_subdirectory(runtime)
add_subdirectory(widgets)
add_subdirectory(translations)
add_subdirectory(app)
# Only this program loads ONNX Runtime.
set_target_properties(netloupe-cli PROPERTIES BUILD_RPATH $ORIGIN/../lib/netloupe INSTALL_RPATH $ORIGIN/../lib/netloupe)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
add_subdirectory(python)
add_subdirectory(packaging)
