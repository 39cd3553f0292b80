cmake_minimum_required(VERSION 3.22)
project(Epicycle VERSION 0.1.0 DESCRIPTION "An editor for orbit animations" LANGUAGES CXX)

option(EPICYCLE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
option(EPICYCLE_BUILD_EDITOR "Build the editor, which needs Qt, and not just the runtime" ${PROJECT_IS_TOP_LEVEL})
option(EPICYCLE_BUILD_TESTS "Build the tests, if the editor is built" ${PROJECT_IS_TOP_LEVEL})
option(EPICYCLE_BUILD_BENCHMARKS "Build the benchmarks too, which need rlottie" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Fused multiply-add would make poses differ from one processor to another.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -ffp-contract=off
                        $<$<BOOL:${EPICYCLE_WARNINGS_AS_ERRORS}>:-Werror>)
    # -O3 takes much longer to compile, and little of this code would gain.
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()

include(GNUInstallDirs)
if(NOT TARGET nlohmann_json::nlohmann_json) # A game may bring its own.
    find_package(nlohmann_json 3.10 REQUIRED)
endif()
if(EPICYCLE_BUILD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Quick QuickControls2 ShaderTools Svg Widgets)
endif()

add_subdirectory(src)

if(EPICYCLE_BUILD_EDITOR AND EPICYCLE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    if(EPICYCLE_BUILD_BENCHMARKS)
        add_subdirectory(tests/benchmarks)
    endif()
endif()
