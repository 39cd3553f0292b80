# What find_package(Epicycle) finds: Epicycle::Runtime, and the layers that it links.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Epicycle)

install(TARGETS epicycle_runtime epicycle_format epicycle_motion epicycle_model EXPORT Epicycle ARCHIVE COMPONENT runtime)
install(DIRECTORY ${CMAKE_CURRENT_LIST_DIR}/include/ TYPE INCLUDE COMPONENT runtime)
install(EXPORT Epicycle FILE EpicycleConfig.cmake NAMESPACE Epicycle:: DESTINATION ${package_folder} COMPONENT runtime)

# A program that is written against one release works with every later one.
write_basic_package_version_file(EpicycleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/EpicycleConfigVersion.cmake DESTINATION ${package_folder} COMPONENT runtime)
