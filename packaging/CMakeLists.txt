# What `cmake --install` installs, the Debian package of the same files, and the archive of the component Programs.
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)
install(TARGETS netloupe netloupe-cli)
install(TARGETS netloupe-worker DESTINATION libexec)
install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY ../docs TYPE DOC)

set(id org.netloupe.Netloupe)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icons/netloupe.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

function(netloupe_manual_page program summary see_also)
    install(CODE "
        execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:${program}>\" \"-DSUMMARY=${summary}\" -DSEE_ALSO=${see_also}
                        -DVERSION=${PROJECT_VERSION} \"-DOUT=${CMAKE_CURRENT_BINARY_DIR}/${program}.1\"
                        -P \"${CMAKE_CURRENT_SOURCE_DIR}/ManualPage.cmake\" COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()
netloupe_manual_page(netloupe "open a neural network, run it, and look inside" netloupe-cli)
netloupe_manual_page(netloupe-cli "inspect, convert, run, compare and edit neural networks and tensors" netloupe)

# The PopEF library. Installed, its headers are <popef/NAME.hpp>, as Graphcore's are.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Library)
foreach(header Input Model Reader Types Writer)
    file(READ ../io/formats/popef/library/${header}.h text)
    string(REGEX REPLACE "\"io/formats/popef/library/([A-Za-z]+).h" "\"popef/\\1.hpp" text "${text}")
    file(CONFIGURE OUTPUT include/${header}.hpp CONTENT "@text@" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../io/formats/popef/library/${header}.h)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/include/${header}.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/popef)
endforeach()
set_target_properties(netloupe_popef PROPERTIES EXPORT_NAME popef INTERFACE_COMPILE_FEATURES cxx_std_17)
install(TARGETS netloupe_popef EXPORT NetloupeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT NetloupeTargets NAMESPACE Netloupe:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Netloupe)
write_basic_package_version_file(NetloupeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES NetloupeConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/NetloupeConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Netloupe)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)

function(netloupe_install_licence conda_record name)
    file(READ ${conda_record} record)
    string(JSON unpacked GET "${record}" extracted_package_dir)
    install(DIRECTORY ${unpacked}/info/licenses/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/${name} OPTIONAL)
endfunction()

if(NETLOUPE_CXX_LIBRARY)
    # Stripped, it has a tenth of the size.
    install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" -o \"${CMAKE_CURRENT_BINARY_DIR}/libstdc++.so.6\" \"${NETLOUPE_CXX_LIBRARY}\"
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libstdc++.so.6 DESTINATION lib/netloupe)
    cmake_path(GET NETLOUPE_CXX_LIBRARY PARENT_PATH folder)
    install(DIRECTORY ${folder}/../share/licenses/libstdc++ TYPE DOC)
    install(FILES bundled.md TYPE DOC)
endif()
# They are compiled in, and their licence asks to come along.
install(FILES ${PROJECT_SOURCE_DIR}/io/formats/gguf/codebooks.tsv TYPE DOC RENAME ggml-codebooks.tsv)
if(NETLOUPE_HDF5_BUNDLED)
    foreach(name IN LISTS NETLOUPE_HDF5_BUNDLED)
        file(REAL_PATH ${NETLOUPE_BUNDLE}/${name} library)
        install(FILES ${library} DESTINATION lib/netloupe RENAME ${name})
    endforeach()
    file(GLOB records ${NETLOUPE_HDF5_PREFIX}/conda-meta/*.json)
    foreach(record IN LISTS records)
        if(record MATCHES "/(hdf5|libaec|openssl|s2n|aws-[a-z3-]+)-[0-9][^/]*$")
            netloupe_install_licence(${record} ${CMAKE_MATCH_1})
        endif()
    endforeach()
endif()

# Qt loads these as plug-ins or data, where dpkg-shlibdeps cannot see them.
set(depends qt6-qpa-plugins qt6-image-formats-plugins qt6-translations-l10n fonts-dejavu-core)
if(NETLOUPE_HAS_ONNXRUNTIME)
    file(REAL_PATH ${ONNXRUNTIME_LIBRARY} library)
    file(GLOB conda_record ${NETLOUPE_ONNXRUNTIME_PREFIX}/conda-meta/onnxruntime-cpp-*.json)
    if(conda_record)
        install(FILES ${library} DESTINATION lib/netloupe RENAME libonnxruntime.so)
        netloupe_install_licence(${conda_record} onnxruntime)
    else()
        file(CREATE_LINK ${library} ${CMAKE_CURRENT_BINARY_DIR}/libonnxruntime.so SYMBOLIC)
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/libonnxruntime.so DESTINATION lib/netloupe)
        execute_process(COMMAND dpkg-query --search ${library} OUTPUT_VARIABLE owner ERROR_QUIET)
        string(REGEX MATCH "^[^:]+" owner "${owner}")
        list(APPEND depends ${owner})
    endif()
endif()

add_custom_target(archive VERBATIM
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DFOLDER=${PROJECT_BINARY_DIR}/netloupe-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
            -DQT_PLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS} -DQT_TRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/Archive.cmake)
add_dependencies(archive netloupe netloupe-cli)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME netloupe)
set(CPACK_PACKAGE_CONTACT "Netloupe developers")
set(CPACK_PACKAGE_DESCRIPTION "Draws, runs, compares and edits TFLite, circle, nnpackage and ONNX models,
and plots the tensors in PopEF, HDF5, NumPy and other files.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "python3-numpy, fonts-nanum, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcapnp-dev, capnproto, zlib1g-dev")
include(CPack)
