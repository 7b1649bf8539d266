find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tinkeryard ${sources})
yard_unity_build(tinkeryard)
target_compile_definitions(tinkeryard PRIVATE YARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tinkeryard PRIVATE warnings CLI11::CLI11 serve park_solver rc_rivals rc_venues viewer_models
                      draco_decoder picture_check zlib)

# With the C++ runtime linked in, the program needs only the libraries beside it and the system's C library.
target_link_options(tinkeryard PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(tinkeryard PROPERTIES BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/../lib/tinkeryard")
