if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "CHESSPLAN_FUZZ needs Clang: configure with -DCMAKE_CXX_COMPILER=clang++-16")
endif()

# Only the readers are worth guiding the fuzzer through, so the solvers get no coverage counters.
chessplan_sources(readers ../../core/io ../../core/judge ../../core/text)
set_source_files_properties(${readers} TARGET_DIRECTORY chessplan_core PROPERTIES COMPILE_OPTIONS
                                                                                  -fsanitize=fuzzer-no-link)
add_executable(reader_fuzz reader_fuzz.cpp)
target_link_libraries(reader_fuzz PRIVATE Chessplan::core)
target_compile_options(reader_fuzz PRIVATE -fsanitize=fuzzer)
target_link_options(reader_fuzz PRIVATE -fsanitize=fuzzer)
