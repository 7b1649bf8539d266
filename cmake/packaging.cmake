# What `./yard install` copies and `./yard package` archives. The program finds the site and its libraries relative to
# itself, so the folders are fixed here rather than taken from GNUInstallDirs.

install(TARGETS tinkeryard RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/tinkeryard" DESTINATION lib)

# Assets are named by their content, so installing over an older copy would otherwise keep its files for ever.
install(CODE [[
  set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
  if(NOT EXISTS "${prefix}/CMakeCache.txt") # In a build folder, that site is the one to be copied.
    file(REMOVE_RECURSE "${prefix}/share/tinkeryard/site")
  endif()
]])
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/tinkeryard/site" DESTINATION share/tinkeryard)
install(DIRECTORY deploy DESTINATION share/doc/tinkeryard)
install(FILES LICENSE THIRD_PARTY_NOTICES.md docs/accounts.md docs/hosting.md docs/leaderboards.md docs/parties.md
              docs/postgresql.md docs/several-nodes.md
        DESTINATION share/doc/tinkeryard)

# The licences of what only the program holds. The site's own licences.txt has the rest.
function(yard_install_licences environment)
  list(TRANSFORM ARGN PREPEND "${environment}/licences/" OUTPUT_VARIABLE folders)
  install(DIRECTORY ${folders} DESTINATION share/doc/tinkeryard/licences)
endfunction()
yard_install_licences("${YARD_TOOLCHAIN}" cli11 fmt libboost-headers spdlog)
yard_install_licences("${YARD_LIBRARIES}" brotli cyrus-sasl inja keyutils krb5 libpq libsodium libutf8proc openldap
                      openssl zlib)
# It has its licence at the top of each file, and nowhere else.
install(FILES "${YARD_SOURCES}/qr-code-generator-1.8.0/cpp/qrcodegen.hpp"
        DESTINATION share/doc/tinkeryard/licences/qr-code-generator)
install(FILES "${YARD_SOURCES}/libstb-2.27/LICENSE" DESTINATION share/doc/tinkeryard/licences/stb)
install(DIRECTORY "${YARD_TOOLCHAIN}/share/licenses/libstdc++" DESTINATION share/doc/tinkeryard/licences)

set(CMAKE_SKIP_PACKAGE_ALL_DEPENDENCY ON) # ./yard has built the program and the site; the tests are not needed.
set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_FILE_NAME "tinkeryard-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_SOURCE_DIR}/build")
set(CPACK_STRIP_FILES ON)
include(CPack)
