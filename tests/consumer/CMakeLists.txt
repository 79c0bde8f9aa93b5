# A program of somebody else's. It finds an installed Chessplan, or fetches the one at CHESSPLAN_GIT_URL.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(CHESSPLAN_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Chessplan GIT_REPOSITORY ${CHESSPLAN_GIT_URL} GIT_TAG ${CHESSPLAN_GIT_TAG})
    FetchContent_MakeAvailable(Chessplan)
else()
    find_package(Chessplan 1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Chessplan::core)
