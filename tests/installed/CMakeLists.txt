# A project of its own, which scripts/check-install builds against an installed Netloupe.
cmake_minimum_required(VERSION 3.25)
project(PopefUser LANGUAGES CXX)
find_package(Netloupe 0.1 REQUIRED)
add_executable(popef_user popef_user.cpp)
set_target_properties(popef_user PROPERTIES CXX_STANDARD 17)
target_link_libraries(popef_user PRIVATE Netloupe::popef)
