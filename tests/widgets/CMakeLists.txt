add_library(netloupe_demo_container STATIC demo/DemoContainer.cpp)
target_link_libraries(netloupe_demo_container PUBLIC netloupe_popef)

# scripts/screenshots runs it.
add_executable(make_screenshots demo/Screenshots.cpp Driver.cpp)
target_link_libraries(make_screenshots PRIVATE netloupe_test_support netloupe_window netloupe_translations
                      netloupe_demo_container)
add_dependencies(make_screenshots netloupe-worker)

netloupe_tests(widgets netloupe_window netloupe_io netloupe_translations netloupe_demo_container)
add_dependencies(tst_widgets netloupe)
