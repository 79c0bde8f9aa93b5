# The core's libraries but for fmt, as one target. The build and the installed package share this file.
if(NOT TARGET Chessplan::dependencies)
    find_path(CHESSPLAN_GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
    find_path(CHESSPLAN_CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
    find_library(CHESSPLAN_GMPXX_LIBRARY gmpxx REQUIRED)
    find_library(CHESSPLAN_GMP_LIBRARY gmp REQUIRED)
    find_library(CHESSPLAN_CADICAL_LIBRARY cadical REQUIRED)
    find_package(ICU REQUIRED COMPONENTS uc GLOBAL)
    add_library(Chessplan::dependencies INTERFACE IMPORTED GLOBAL)
    target_include_directories(Chessplan::dependencies INTERFACE ${CHESSPLAN_GMPXX_INCLUDE_DIR} ${CHESSPLAN_CADICAL_INCLUDE_DIR})
    target_link_libraries(Chessplan::dependencies INTERFACE ${CHESSPLAN_GMPXX_LIBRARY} ${CHESSPLAN_GMP_LIBRARY}
                                                            ${CHESSPLAN_CADICAL_LIBRARY} ICU::uc)
    if(MINGW) # as windows/libraries builds them
        target_compile_definitions(ICU::uc INTERFACE U_STATIC_IMPLEMENTATION)
    endif()
endif()
