# Run by the target "archive": packs the programs with all that they need beyond the C library into FOLDER.tar.gz.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/ArchiveLicences.cmake)

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# bundle(PLACE FILE...): copies files of the distribution into that folder of the archive.
function(bundle place)
    file(MAKE_DIRECTORY ${FOLDER}/${place})
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        file(REAL_PATH ${file} real)
        file(REMOVE ${FOLDER}/${place}/${name})
        file(COPY_FILE ${real} ${FOLDER}/${place}/${name})
        add_licence(${real} ${place}/${name})
    endforeach()
endfunction()

file(REMOVE_RECURSE ${FOLDER})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${FOLDER} --component Programs --strip)
start_licences()
set(programs ${FOLDER}/bin/netloupe ${FOLDER}/bin/netloupe-cli ${FOLDER}/libexec/netloupe-worker)

# The distribution's ONNX Runtime is installed as a link.
file(GLOB installed ${FOLDER}/lib/netloupe/*)
foreach(library IN LISTS installed)
    if(IS_SYMLINK ${library})
        bundle(lib/netloupe ${library})
    endif()
endforeach()

foreach(pattern platforms/libqxcb platforms/libqoffscreen imageformats/* iconengines/libqsvgicon platforminputcontexts/libcompose*
                platforminputcontexts/libibus*)
    file(GLOB found ${QT_PLUGINS}/${pattern}.so)
    cmake_path(GET pattern PARENT_PATH kind)
    bundle(lib/netloupe/plugins/${kind} ${found})
endforeach()
file(GLOB plugins ${FOLDER}/lib/netloupe/plugins/*/*.so)

file(GLOB catalogues RELATIVE ${CMAKE_CURRENT_LIST_DIR}/../translations ${CMAKE_CURRENT_LIST_DIR}/../translations/*.ts)
list(TRANSFORM catalogues REPLACE "netloupe(_.*)\\.ts" "${QT_TRANSLATIONS}/qtbase\\1.qm")
bundle(share/netloupe/translations ${catalogues})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${FOLDER}/bin)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${FOLDER}/libexec)

set(fonts dejavu/DejaVuSans.ttf dejavu/DejaVuSans-Bold.ttf dejavu/DejaVuSansMono.ttf nanum/NanumGothic.ttf)
list(TRANSFORM fonts PREPEND /usr/share/fonts/truetype/)
bundle(share/netloupe/fonts ${fonts})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${FOLDER}/share/netloupe/fonts)

# What is in lib/netloupe already takes the place of the distribution's library of that name.
list(TRANSFORM installed REPLACE ".*/" "" OUTPUT_VARIABLE present)
list(TRANSFORM present REPLACE "[.+]" ".")
list(TRANSFORM present REPLACE ".+" "^\\0$")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} LIBRARIES ${installed} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR needed
     PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|dl|m|mvec|pthread|resolv|rt)\\.so" ${present})
bundle(lib/netloupe ${needed})

# Unlike a RUNPATH, an RPATH also holds for what the libraries and plug-ins need, and comes before LD_LIBRARY_PATH.
run(patchelf --force-rpath --set-rpath $ORIGIN/../lib/netloupe ${programs})

cmake_path(GET FOLDER FILENAME name)
run(tar --create --gzip --file ${FOLDER}.tar.gz --owner 0 --group 0 --mode u+w,go=u-w --sort name --directory ${FOLDER}/.. ${name})
file(REMOVE_RECURSE ${FOLDER})
