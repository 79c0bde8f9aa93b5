# The linker sends the registry's call of hop::makeSolver() to liar.cpp, so that what ships needs no way in for tests.
add_library(chessplan_liar OBJECT liar.cpp)
target_link_libraries(chessplan_liar PUBLIC Chessplan::core)
target_link_options(chessplan_liar INTERFACE LINKER:--wrap=_ZN9chessplan3hop10makeSolverEv)

# Each program's own objects, linked again with the liar.
function(chessplan_lying_copy program)
    if(TARGET ${program} AND NOT WIN32)
        add_executable(lying-${program} $<TARGET_OBJECTS:${program}>)
        target_link_libraries(lying-${program} PRIVATE chessplan_liar ${ARGN})
    endif()
endfunction()
chessplan_lying_copy(chessplan-cli chessplan_contest)
chessplan_lying_copy(chessplan chessplan_ui)
