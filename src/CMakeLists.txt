# Each folder is one target that links only to those before it, so the linker keeps the layers.
function(epicycle_add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(epicycle_${name} STATIC ${sources})
    target_include_directories(epicycle_${name} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    target_link_libraries(epicycle_${name} ${ARGN})
endfunction()

epicycle_add_layer(model)
# So that a new action type is named in one place only: the list in model/action.h.
file(GLOB action_headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS model/actions/*.h)
list(TRANSFORM action_headers REPLACE ".+" "#include \"\\0\"\n")
string(CONCAT action_includes ${action_headers})
file(CONFIGURE OUTPUT generated/model/every_action.h CONTENT "#pragma once\n\n${action_includes}")
target_include_directories(epicycle_model PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/generated>)
epicycle_add_layer(motion PUBLIC epicycle_model)
target_precompile_headers(epicycle_motion PRIVATE model/node_graph.h)
epicycle_add_layer(format PUBLIC epicycle_motion PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# A game may be a shared library, as on Android.
set_target_properties(epicycle_model epicycle_motion epicycle_format PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # These let loops be vectorised, and change no result. The first undoes a game's -ffast-math, which would.
    foreach(layer model motion format)
        target_compile_options(epicycle_${layer} PRIVATE -fno-fast-math -fno-math-errno -fno-trapping-math -fopenmp-simd)
    endforeach()
endif()

# What a game links. It sees only the one public header.
file(GLOB_RECURSE runtime_sources CONFIGURE_DEPENDS runtime/*.cpp runtime/*.h)
add_library(epicycle_runtime STATIC ${runtime_sources})
add_library(Epicycle::Runtime ALIAS epicycle_runtime)
set_target_properties(epicycle_runtime PROPERTIES EXPORT_NAME Runtime POSITION_INDEPENDENT_CODE ON)
target_compile_features(epicycle_runtime PUBLIC cxx_std_17)
target_include_directories(epicycle_runtime PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>
                                                   $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(epicycle_runtime PRIVATE epicycle_format)
if(PROJECT_IS_TOP_LEVEL)
    include(runtime/package.cmake)
endif()

if(NOT EPICYCLE_BUILD_EDITOR)
    return()
endif()

find_package(ZLIB REQUIRED)
epicycle_add_layer(render PUBLIC epicycle_format Qt6::Gui ZLIB::ZLIB)
target_precompile_headers(epicycle_render PRIVATE <QPainter> <QPainterPath> <QCoreApplication> <QDir> motion/evaluator.h)
qt_add_resources(epicycle_render fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/fonts/Inter-Regular.otf ${PROJECT_SOURCE_DIR}/resources/fonts/Inter-SemiBold.otf)

find_package(Threads REQUIRED)
# libzip's own CMake package fails unless its command-line tools are installed too.
find_path(LIBZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(LIBZIP_LIBRARY zip REQUIRED)
epicycle_add_layer(export PUBLIC epicycle_render PRIVATE nlohmann_json::nlohmann_json Threads::Threads ${LIBZIP_LIBRARY})
target_include_directories(epicycle_export SYSTEM PRIVATE ${LIBZIP_INCLUDE_DIR})
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/engines/*)
qt_add_resources(epicycle_export engines PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${engine_sources})
target_precompile_headers(epicycle_export PRIVATE <QPainter> <QTemporaryDir> <set> render/draw_list_builder.h)

epicycle_add_layer(storage PUBLIC epicycle_format epicycle_render)
set_target_properties(epicycle_storage PROPERTIES AUTOMOC ON)

epicycle_add_layer(editing PUBLIC epicycle_storage epicycle_export)
set_target_properties(epicycle_editing PROPERTIES AUTOMOC ON)
target_precompile_headers(epicycle_editing PRIVATE <QCoreApplication> <QDir> <QUndoStack> <QColor> <QTransform> motion/evaluator.h)

epicycle_add_layer(ui PUBLIC epicycle_editing Qt6::Quick Qt6::Widgets PRIVATE Qt6::QuickControls2 Qt6::Svg)
set_target_properties(epicycle_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(epicycle_ui PRIVATE <QQuickItem> <QQuickWindow> <QPainter> <QAbstractListModel> <QUndoStack>
                          <QDir> <QTimer> render/draw_list_builder.h)
qt_add_shaders(epicycle_ui shaders BATCHABLE PREFIX /shaders BASE ui/canvas/render/shaders
               FILES ui/canvas/render/shaders/painted.vert ui/canvas/render/shaders/painted.frag
                     ui/canvas/render/shaders/plain.vert ui/canvas/render/shaders/plain.frag)
file(GLOB_RECURSE artwork CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/examples/*)
qt_add_resources(epicycle_ui artwork PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${artwork})

# The ui layer's types and the files of qml/ are one QML module.
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/qml/*.qml)
foreach(file IN LISTS qml_files)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR}/qml ${file})
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
endforeach()
if(QT_KNOWN_POLICY_QTP0004)
    qt_policy(SET QTP0004 NEW)
endif()
# Compiling QML ahead of time would take longer than all the C++, and the QML holds no heavy logic.
qt_add_qml_module(epicycle_ui URI Epicycle VERSION 1.0 RESOURCE_PREFIX /qt/qml NO_CACHEGEN NO_LINT DEPENDENCIES QtQuick
                  OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Epicycle QML_FILES ${qml_files})
# The generated registration includes headers by their bare names.
target_include_directories(epicycle_ui PRIVATE ui ui/canvas ui/export ui/files ui/inspector ui/outline ui/shell ui/timeline)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp app/*.h)
add_executable(epicycle ${app_sources})
target_link_libraries(epicycle PRIVATE epicycle_ui epicycle_uiplugin)
target_precompile_headers(epicycle PRIVATE <QCommandLineParser> <QDir> <QColor> <QTransform> <iostream> motion/evaluator.h)
target_compile_definitions(epicycle PRIVATE EPICYCLE_VERSION="${PROJECT_VERSION}")
set_target_properties(epicycle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
include(app/package.cmake)
