# Each folder is one target that links only to those before it, so the linker keeps the layers.
function(epicycle_add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(epicycle_${name} STATIC ${sources})
    target_include_directories(epicycle_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(epicycle_${name} ${ARGN})
endfunction()

epicycle_add_layer(model)
epicycle_add_layer(motion PUBLIC epicycle_model)
target_precompile_headers(epicycle_motion PRIVATE model/node_graph.h)
epicycle_add_layer(format PUBLIC epicycle_motion PRIVATE nlohmann_json::nlohmann_json)

epicycle_add_layer(render PUBLIC epicycle_motion Qt6::Gui PRIVATE Qt6::Svg)
target_precompile_headers(epicycle_render PRIVATE <QPainter> <QPainterPath> <QCoreApplication> <QDir> motion/evaluator.h)
qt_add_resources(epicycle_render fonts PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
                 FILES ${PROJECT_SOURCE_DIR}/resources/fonts/Inter-Regular.otf ${PROJECT_SOURCE_DIR}/resources/fonts/Inter-SemiBold.otf)

epicycle_add_layer(editing PUBLIC epicycle_format epicycle_render)
set_target_properties(epicycle_editing PROPERTIES AUTOMOC ON)
target_precompile_headers(epicycle_editing PRIVATE <QCoreApplication> <QDir> <QUndoStack> <QColor> <QTransform> motion/evaluator.h)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.cpp app/*.h)
add_executable(epicycle ${app_sources})
target_link_libraries(epicycle PRIVATE epicycle_editing)
target_precompile_headers(epicycle PRIVATE <QCommandLineParser> <QDir> <QColor> <QTransform> <iostream> motion/evaluator.h)
target_compile_definitions(epicycle PRIVATE EPICYCLE_VERSION="${PROJECT_VERSION}")
set_target_properties(epicycle PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
