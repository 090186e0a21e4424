add_executable(netloupe-worker)
netloupe_add_folders(netloupe-worker .)
target_link_libraries(netloupe-worker PRIVATE netloupe_hdf5_worker netloupe_media_worker netloupe_io_run netloupe_runtime
                      netloupe_edit_support netloupe_quantize netloupe_translations)
target_compile_definitions(netloupe-worker PRIVATE $<$<BOOL:${NETLOUPE_SANITIZE}>:NETLOUPE_SANITIZE>)
# Every program finds it in ../libexec.
set_target_properties(netloupe-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
