if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CHESSPLAN_FUZZ needs Clang: configure with -DCMAKE_CXX_COMPILER=clang++-16")
endif()

# Only the readers are worth guiding the fuzzer through, so the solvers get no coverage counters.
foreach(layer IN ITEMS base import format contest)
    target_compile_options(chessplan_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
add_executable(reader_fuzz reader_fuzz.cpp)
target_link_libraries(reader_fuzz PRIVATE chessplan_contest)
target_compile_options(reader_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(reader_fuzz PRIVATE -fsanitize=fuzzer)
