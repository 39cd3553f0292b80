# Writes the man page, with each command's part made from its own --help.
# cmake -DPROGRAM=... -DVERSION=... -DTEMPLATE=... -DOUTPUT=... -P man_page.cmake

function(help_of result)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_of(overview)
string(REGEX MATCH "Commands:(\n  [^\n]+)+" listing "${overview}")
string(REGEX MATCHALL "\n  [a-z]+" names "${listing}")
foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    help_of(text ${name})
    string(REGEX REPLACE "\nArguments:.*" "" text "${text}")
    string(REGEX REPLACE "  (-h, --help|--version) [^\n]*\n" "" text "${text}")
    string(REGEX REPLACE "\n   +" " " text "${text}") # Lines that were wrapped.
    string(REGEX REPLACE "^Usage: ([^\n]*)" ".SS \"\\1\"" text "${text}")
    string(REGEX REPLACE "\n\nOptions:" "" text "${text}")
    string(REGEX REPLACE "\n  (-[^ ]+( [-<][^ ]+)*)  +" "\n.TP\n.B \"\\1\"\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(APPEND COMMANDS "${text}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
