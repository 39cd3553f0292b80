find_package(Qt6 REQUIRED COMPONENTS Test)
find_library(RLOTTIE rlottie REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(benchmarks ${sources})
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE epicycle_ui epicycle_uiplugin Qt6::Test ${RLOTTIE})
target_compile_definitions(benchmarks PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_precompile_headers(benchmarks PRIVATE <QQuickItem> <QQuickWindow> <random> <motion/evaluator.h>)
