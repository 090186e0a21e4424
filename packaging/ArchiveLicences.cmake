# For Archive.cmake: lists what is taken from Debian in bundled.tsv, and copies each package's licence beside it.

set(licences ${FOLDER}/share/doc/netloupe)

function(add_package_licence package place)
    execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}" ${package}
                    OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ":.*" "" name ${package})
    file(MAKE_DIRECTORY ${licences}/debian)
    file(COPY_FILE /usr/share/doc/${name}/copyright ${licences}/debian/${name})
    file(APPEND ${licences}/bundled.tsv "${place}\tdebian/${name}\t${source}\n")
endfunction()

# add_licence(ORIGINAL PLACE): fails for a file that no package owns.
function(add_licence original place)
    # A package may list under /lib what lies in /usr/lib.
    string(REGEX REPLACE "^/usr/" "*/" pattern ${original})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^ ]+[^: ]" owner ${owner})
    add_package_licence(${owner} ${place})
endfunction()

function(start_licences)
    file(WRITE ${licences}/bundled.tsv "file\tlicence\tDebian source package\n")
    # Debian's texts refer to these.
    file(COPY /usr/share/common-licenses DESTINATION ${licences}/debian)
    foreach(package libcli11-dev libeigen3-dev libprotozero-dev)
        add_package_licence(${package} "compiled in")
    endforeach()
endfunction()
