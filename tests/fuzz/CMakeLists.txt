if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CHESSPLAN_FUZZ needs Clang: configure with -DCMAKE_CXX_COMPILER=clang++-16")
endif()

# Only the readers and the verifier are worth guiding the fuzzer through, so the solvers get no coverage counters.
foreach(layer IN ITEMS base import format contest verify)
    target_compile_options(chessplan_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
foreach(target IN ITEMS reader_fuzz verifier_fuzz)
    add_executable(${target} ${target}.cpp)
    target_link_libraries(${target} PRIVATE chessplan_contest chessplan_checking)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
