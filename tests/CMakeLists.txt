find_package(Qt6 REQUIRED COMPONENTS Test)
add_subdirectory(fuzz)
set(CMAKE_AUTOMOC ON)

# Test code is large and does little work itself, so it compiles much sooner unoptimised.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-O0)
endif()

# One program holds many suites, since each link is slow. Every NAME_test.cpp is one suite and one ctest test.
function(epicycle_add_tests program)
    cmake_parse_arguments(arg "" "" "FOLDERS;SUPPORT;LIBRARIES;LAUNCHER;PRECOMPILE" ${ARGN})
    add_executable(${program} support/suite.cpp support/projects.cpp support/program.cpp ${arg_SUPPORT})
    target_include_directories(${program} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${program} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_precompile_headers(${program} PRIVATE <QTest> <QTemporaryDir> <random> <motion/evaluator.h> ${arg_PRECOMPILE})
    target_compile_definitions(${program} PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}"
                                                  CMAKE_PROGRAM="${CMAKE_COMMAND}"
                                                  EPICYCLE_PROGRAM="$<TARGET_FILE:epicycle>")
    add_dependencies(${program} epicycle)
    foreach(folder IN LISTS arg_FOLDERS)
        file(GLOB suites CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        target_sources(${program} PRIVATE ${suites})
        foreach(file IN LISTS suites)
            cmake_path(GET file STEM suite)
            string(REGEX REPLACE "_test$" "" name ${folder}/${suite})
            add_test(NAME ${name} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${program}> ${suite})
            set_tests_properties(${name} PROPERTIES TIMEOUT 600)
        endforeach()
    endforeach()
endfunction()

epicycle_add_tests(core_tests
    FOLDERS model motion format render editing app
    SUPPORT support/core_main.cpp support/random_project.cpp
    LIBRARIES epicycle_editing)

# The UI tests always get a display of their own, so that they use OpenGL and nothing steals their focus.
if(UNIX AND NOT APPLE)
    set(own_display ${CMAKE_CURRENT_SOURCE_DIR}/support/on_own_display)
endif()
epicycle_add_tests(ui_tests
    FOLDERS ui
    SUPPORT support/ui_main.cpp support/driver.cpp support/pictures.cpp
    LIBRARIES epicycle_ui epicycle_uiplugin
    LAUNCHER ${own_display}
    PRECOMPILE <QQuickItem> <QQuickWindow> <QQmlApplicationEngine> <QUndoStack> <QAbstractListModel> <render/draw_list_builder.h>)

# The same suites again, on other kinds of screen.
function(epicycle_repeat_ui_test name environment)
    add_test(NAME ui/${name} COMMAND ${own_display} $<TARGET_FILE:ui_tests> ${ARGN})
    set_tests_properties(ui/${name} PROPERTIES ENVIRONMENT ${environment} TIMEOUT 600)
endfunction()

epicycle_repeat_ui_test(story_in_software QT_QUICK_BACKEND=software story_test)
foreach(factor 1.5 2)
    epicycle_repeat_ui_test(handles_at_${factor} QT_SCALE_FACTOR=${factor} actions_test aRotateAroundsHandlesAllDrag)
    epicycle_repeat_ui_test(canvas_at_${factor} QT_SCALE_FACTOR=${factor} canvas_test handlesTurnAndScale pickingFollowsTheDrawnOrder)
endforeach()

epicycle_add_tests(export_tests
    FOLDERS export
    SUPPORT support/core_main.cpp support/random_project.cpp support/pictures.cpp
    LIBRARIES epicycle_editing)
# A game on a stand-in for cocos2d-x, with the header that the program exports for a sample.
set(boss_sample ${CMAKE_CURRENT_SOURCE_DIR}/samples/version-2-animations.epicycle)
add_custom_command(OUTPUT exported/boss.h DEPENDS epicycle ${boss_sample} COMMAND ${CMAKE_COMMAND} -E make_directory exported
                   COMMAND epicycle export ${boss_sample} -o exported/boss.h VERBATIM)
add_executable(cocos_game export/cocos2d-x/game.cpp exported/boss.h)
set_target_properties(cocos_game PROPERTIES CXX_STANDARD 11 AUTOMOC OFF)
target_include_directories(cocos_game PRIVATE export/cocos2d-x ${CMAKE_CURRENT_BINARY_DIR}/exported)
add_dependencies(export_tests cocos_game)
target_compile_definitions(export_tests PRIVATE COCOS_GAME="$<TARGET_FILE:cocos_game>")
set_tests_properties(export/players PROPERTIES TIMEOUT 1800)

# A program of its own, since it counts every allocation.
epicycle_add_tests(runtime_tests
    FOLDERS runtime
    SUPPORT support/core_main.cpp support/random_project.cpp runtime/counted_allocations.cpp
    LIBRARIES Epicycle::Runtime epicycle_editing)
target_compile_definitions(runtime_tests PRIVATE CMAKE_GENERATOR="${CMAKE_GENERATOR}" CMAKE_CXX_FLAGS="${CMAKE_CXX_FLAGS}")
# It compiles the runtime on every core, which under sanitizers can outlast Qt Test's five minutes for a function.
set_tests_properties(runtime/outside_program PROPERTIES RUN_SERIAL ON ENVIRONMENT QTEST_FUNCTION_TIMEOUT=600000)

# The test builds this for itself. It is here so that the compiler's warnings and clang-tidy see it.
add_library(outside_game OBJECT runtime/game/main.cpp runtime/game/boss_fight.cpp)
target_link_libraries(outside_game PRIVATE Epicycle::Runtime)
