# cmake -DPROGRAM=path -DSUMMARY=text -DSEE_ALSO=name -DVERSION=n -DOUT=file -P ManualPage.cmake
# Writes a manual page from the program's own help, and that of each of its commands, so that it cannot go stale.

set(ENV{LC_ALL} C.UTF-8)
set(ENV{LANGUAGE} en)
set(ENV{QT_QPA_PLATFORM} offscreen)
# No saved choice of language.
set(ENV{XDG_CONFIG_HOME} /nonexistent)
cmake_path(GET PROGRAM FILENAME name)

function(append_help heading)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
    set(help "${help}" PARENT_SCOPE)
    string(REPLACE "${PROGRAM}" ${name} text "${help}")
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    string(STRIP "${text}" text)
    set(page "${page}.SH ${heading}\n.nf\n${text}\n.fi\n" PARENT_SCOPE)
endfunction()

string(TOUPPER ${name} title)
set(page ".\\\" -*- coding: UTF-8 -*-\n.TH ${title} 1 \"\" \"Netloupe ${VERSION}\"\n.SH NAME\n${name} \\- ${SUMMARY}\n")
append_help(DESCRIPTION)
string(REGEX MATCH "\nSubcommands:(\n[^\n]+)+" commands "${help}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${commands}")
foreach(command IN LISTS commands)
    string(STRIP ${command} command)
    string(TOUPPER ${command} heading)
    append_help(${heading} ${command})
endforeach()
file(WRITE ${OUT} "${page}.SH SEE ALSO\n.BR ${SEE_ALSO} (1),\nand the manual in share/doc/netloupe.\n")
