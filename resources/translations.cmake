# The target extract_strings writes every visible string to lightsout.ts in the build folder.
# Translations saved as resources/translations/lightsout_LANGUAGE.ts are compiled and installed.
find_package(Qt6 QUIET COMPONENTS LinguistTools)
if(NOT TARGET Qt6::lupdate)
    return()
endif()

# The levels are data, so their words are handed to lupdate as made-up source.
set(level_words "")
file(GLOB packs CONFIGURE_DEPENDS levels/*.lightsout)
foreach(pack IN LISTS packs)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${pack}")
    file(STRINGS "${pack}" lines ENCODING UTF-8 REGEX "\"(title|description|message|tip)\"")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[^:]*: (\".*\"),?$" "QT_TRANSLATE_NOOP(\"Levels\", \\1)\n" line "${line}")
        string(APPEND level_words "${line}")
    endforeach()
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/level_words.cpp" "${level_words}")

add_custom_target(extract_strings VERBATIM
    COMMAND Qt6::lupdate -I "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/app"
            "${PROJECT_SOURCE_DIR}/ui" "${CMAKE_CURRENT_BINARY_DIR}/level_words.cpp"
            -no-obsolete -ts "${PROJECT_BINARY_DIR}/lightsout.ts")

file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
if(translations)
    qt_add_translation(compiled ${translations})
    add_custom_target(translations ALL DEPENDS ${compiled})
    if(WIN32)
        install(FILES ${compiled} DESTINATION translations)
    else()
        install(FILES ${compiled} DESTINATION "${CMAKE_INSTALL_DATADIR}/lightsout/translations")
    endif()
endif()
