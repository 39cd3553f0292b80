option(EPICYCLE_LINK_FUZZERS "Link the fuzz targets to libFuzzer, which needs Clang" OFF)

# Without libFuzzer they are only compiled, so that lint sees them and they keep up with the code.
function(epicycle_add_fuzzer name)
    if(EPICYCLE_LINK_FUZZERS)
        add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}_fuzzer OBJECT ${name}_fuzzer.cpp)
    endif()
    target_include_directories(${name}_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
endfunction()

epicycle_add_fuzzer(project epicycle_format)
epicycle_add_fuzzer(speed epicycle_model)
epicycle_add_fuzzer(sheet epicycle_render)
epicycle_add_fuzzer(arithmetic Qt6::Core)
if(EPICYCLE_LINK_FUZZERS)
    # Its layer would bring in all of rendering and export.
    target_sources(arithmetic_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/src/editing/arithmetic.cpp)
endif()
