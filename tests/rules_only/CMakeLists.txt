# The objects themselves, so that the linker must find all that they use among them: no solver, LP, SAT or GMP.
add_executable(rules_only_test main.cpp)
foreach(layer IN ITEMS base board rules import format)
    target_sources(rules_only_test PRIVATE $<TARGET_OBJECTS:chessplan_${layer}>)
endforeach()
target_link_libraries(rules_only_test PRIVATE fmt::fmt ICU::uc)
add_test(NAME rules_only COMMAND rules_only_test)
