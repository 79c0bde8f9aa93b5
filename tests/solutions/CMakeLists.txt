# Contest solutions, right and wrong, for the stress test to run. Each source is a program.
add_custom_target(sample_solutions)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source} ${CHESSPLAN_WINDOWS_RESOURCES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(sample_solutions ${name})
endforeach()
