# Reads the licence that a TrueType font carries in its name table. Debian's copyright file for DejaVu lacks the Arev
# notice, which must go with every copy of the font.
function(chessplan_read_font_licence font result)
    set(two "....") # bytes, in hexadecimal
    file(READ ${font} directory LIMIT 1024 HEX)
    # The tag "name", a checksum, and the table's offset.
    if(directory MATCHES "6e616d65${two}${two}(${two}${two})")
        math(EXPR table "0x${CMAKE_MATCH_1}")
        file(READ ${font} records OFFSET ${table} LIMIT 1024 HEX)
    endif()
    # The strings' offset; then Macintosh, Roman, English, name 13, with its length and its offset among the strings.
    if(NOT records MATCHES "^${two}${two}(${two}).*000100000000000d(${two})(${two})")
        message(STATUS "No licence text found in ${font}: add it before you distribute this build")
        return()
    endif()
    math(EXPR start "${table} + 0x${CMAKE_MATCH_1} + 0x${CMAKE_MATCH_3}")
    math(EXPR length "0x${CMAKE_MATCH_2}")
    file(READ ${font} text OFFSET ${start} LIMIT ${length})
    set(${result} "${text}" PARENT_SCOPE)
endfunction()
