# Boost and spdlog are used as headers, so the program needs no shared library of the toolchain.
find_package(Threads REQUIRED)
find_path(BOOST_HEADERS boost/beast.hpp REQUIRED)
find_path(SPDLOG_HEADERS spdlog/logger.h REQUIRED)

yard_layer(server server USES core cipher LIBRARIES Threads::Threads)
target_include_directories(server SYSTEM PRIVATE "${BOOST_HEADERS}" "${SPDLOG_HEADERS}")
target_compile_definitions(server PRIVATE SPDLOG_USE_STD_FORMAT)
