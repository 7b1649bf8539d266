find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tinkeryard ${sources})
target_compile_definitions(tinkeryard PRIVATE YARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(tinkeryard PRIVATE warnings CLI11::CLI11 server park_solver)

# With the C++ runtime linked in, the program needs only the system's C library, wherever it is copied.
target_link_options(tinkeryard PRIVATE -static-libstdc++ -static-libgcc)
set_target_properties(tinkeryard PROPERTIES BUILD_RPATH "")
