# What Debian's policy asks beyond a plain install. CPack runs this on the files that it will pack.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")

file(MAKE_DIRECTORY "${usr}/games")
file(CREATE_LINK ../bin/lightsout "${usr}/games/lightsout" SYMBOLIC)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${usr}/share/doc/lightsout/changelog"
     "lightsout (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT} <>  ${date}\n")
execute_process(COMMAND gzip -9n share/doc/lightsout/changelog share/man/man6/lightsout.6
                WORKING_DIRECTORY "${usr}" COMMAND_ERROR_IS_FATAL ANY)
