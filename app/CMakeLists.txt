add_subdirectory(edit)
add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(worker)
