# A game's build, which uses the runtime from Epicycle's sources if it is told where they are, or else as installed.
cmake_minimum_required(VERSION 3.22)
project(Game LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)

if(EPICYCLE_SOURCES)
    add_subdirectory(${EPICYCLE_SOURCES} epicycle)
else()
    find_package(Epicycle 0.1 REQUIRED)
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE Epicycle::Runtime)
add_executable(boss_fight boss_fight.cpp)
target_link_libraries(boss_fight PRIVATE Epicycle::Runtime)
