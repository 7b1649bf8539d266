# Third-party code.

# Emscripten must not see the toolchain's native headers, so it gets a folder of links to the portable ones.
set(portable_headers "${PROJECT_BINARY_DIR}/portable-headers")
file(MAKE_DIRECTORY "${portable_headers}")
set(portable_entries glm nlohmann xxhash.h)
if(EMSCRIPTEN)
  list(APPEND portable_entries boost) # For the bindings, which use Boost.PFR.
endif()
foreach(entry IN LISTS portable_entries)
  file(CREATE_LINK "${YARD_TOOLCHAIN}/include/${entry}" "${portable_headers}/${entry}" SYMBOLIC)
endforeach()
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE "${portable_headers}")
target_compile_definitions(header_libraries INTERFACE GLM_FORCE_CTOR_INIT GLM_FORCE_XYZW_ONLY JSON_NO_IO)

set(bullet_source "${YARD_SOURCES}/bullet-3.24/src")
add_library(bullet STATIC EXCLUDE_FROM_ALL
  "${bullet_source}/btLinearMathAll.cpp"
  "${bullet_source}/btBulletCollisionAll.cpp"
  "${bullet_source}/BulletDynamics/Dynamics/btRigidBody.cpp")
target_include_directories(bullet SYSTEM PUBLIC "${bullet_source}")
target_compile_options(bullet
  PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/src/engine/core/portable_libm.h"
  PRIVATE -w)
target_link_libraries(bullet PUBLIC core)

# Only a test uses Bullet's own world, to compare with.
add_library(bullet_world OBJECT EXCLUDE_FROM_ALL "${bullet_source}/btBulletDynamicsAll.cpp")
target_compile_options(bullet_world PRIVATE -w)
target_link_libraries(bullet_world PUBLIC bullet)

set(box2d_source "${YARD_SOURCES}/box2d-2.4.1")
file(GLOB box2d_files "${box2d_source}/src/collision/*.cpp" "${box2d_source}/src/common/*.cpp"
     "${box2d_source}/src/dynamics/*.cpp")
add_library(box2d STATIC EXCLUDE_FROM_ALL ${box2d_files})
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(box2d SYSTEM PUBLIC "${box2d_source}/include" PRIVATE "${box2d_source}/src")
target_compile_options(box2d
  PUBLIC "SHELL:-include ${PROJECT_SOURCE_DIR}/src/engine/core/portable_libm.h"
  PRIVATE -w)
target_link_libraries(box2d PUBLIC core)
if(NOT EMSCRIPTEN)
  target_compile_options(box2d PRIVATE "SHELL:-include ${CMAKE_CURRENT_LIST_DIR}/box2d_threads.h")
endif()

set(meshoptimizer_source "${YARD_SOURCES}/meshoptimizer-0.18")
file(GLOB meshoptimizer_files "${meshoptimizer_source}/src/*.cpp")
add_library(meshoptimizer STATIC EXCLUDE_FROM_ALL ${meshoptimizer_files})
target_include_directories(meshoptimizer SYSTEM PUBLIC "${meshoptimizer_source}/src")
target_compile_options(meshoptimizer PRIVATE -w)

# cgltf is made blind to some keys. It refuses sound files over the first two, which it now leaves as text for the
# reader; the rest are never shown, so their code need not be downloaded.
set(unread_keys EXT_mesh_gpu_instancing KHR_draco_mesh_compression KHR_materials_variants KHR_lights_punctual animations
                cameras camera)
list(JOIN unread_keys "|" unread_keys)
file(READ "${meshoptimizer_source}/extern/cgltf.h" cgltf_text)
string(REGEX REPLACE "cgltf_json_strcmp\\([^\"]*\"(${unread_keys})\"\\) == 0" false cgltf_text "${cgltf_text}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/cgltf.cpp" CONTENT "#define CGLTF_IMPLEMENTATION\n@cgltf_text@" @ONLY)
add_library(cgltf STATIC EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/generated/cgltf.cpp")
target_include_directories(cgltf SYSTEM PUBLIC "${meshoptimizer_source}/extern")

# Only the decoder, and only what glTF's bitstream needs.
set(draco_source "${YARD_SOURCES}/draco-1.5.5/src")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/draco/draco/draco_features.h" CONTENT [[
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
]])
# It trusts this one count, so a few damaged bytes would keep it busy for seconds. The mended copy is found first.
set(draco_header draco/compression/attributes/prediction_schemes/mesh_prediction_scheme_tex_coords_portable_decoder.h)
file(READ "${draco_source}/${draco_header}" draco_text)
string(REPLACE "num_orientations < 0" "num_orientations < 0 || num_orientations > this->mesh_data().corner_table()->num_corners()"
       draco_text "${draco_text}")
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/draco/${draco_header}" CONTENT "@draco_text@" @ONLY)
set(draco_files
  attributes/attribute_octahedron_transform attributes/attribute_quantization_transform attributes/attribute_transform
  attributes/geometry_attribute attributes/point_attribute compression/attributes/attributes_decoder
  compression/attributes/sequential_attribute_decoder compression/attributes/sequential_attribute_decoders_controller
  compression/attributes/sequential_integer_attribute_decoder compression/attributes/sequential_normal_attribute_decoder
  compression/attributes/sequential_quantization_attribute_decoder compression/bit_coders/rans_bit_decoder
  compression/entropy/symbol_decoding compression/mesh/mesh_decoder compression/mesh/mesh_edgebreaker_decoder
  compression/mesh/mesh_edgebreaker_decoder_impl compression/mesh/mesh_sequential_decoder
  compression/point_cloud/point_cloud_decoder core/bit_utils core/bounding_box core/data_buffer core/decoder_buffer
  core/draco_types core/encoder_buffer core/options core/quantization_utils mesh/corner_table mesh/mesh
  mesh/mesh_attribute_corner_table metadata/geometry_metadata metadata/metadata metadata/metadata_decoder
  point_cloud/point_cloud)
list(TRANSFORM draco_files REPLACE ".+" "${draco_source}/draco/\\0.cc")
add_library(draco_library STATIC EXCLUDE_FROM_ALL ${draco_files})
set_target_properties(draco_library PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17)
target_include_directories(draco_library SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/generated/draco" "${draco_source}")
# On damaged data it lets numbers wrap and enumerations stray, and then rejects them. Addresses are still checked.
target_compile_options(draco_library PRIVATE -w -Oz -fno-sanitize=undefined)

if(EMSCRIPTEN)
  target_compile_options(cgltf PRIVATE -Oz)

  # Only the half that unpacks. The program has a whole zlib among its libraries.
  enable_language(C)
  set(zlib_source "${YARD_SOURCES}/zlib-1.2.13")
  set(zlib_files adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c)
  list(TRANSFORM zlib_files PREPEND "${zlib_source}/")
  add_library(zlib STATIC EXCLUDE_FROM_ALL ${zlib_files})
  target_include_directories(zlib SYSTEM PUBLIC "${zlib_source}")
  target_compile_definitions(zlib PRIVATE NO_GZIP DYNAMIC_CRC_TABLE) # The tables would be 9 kB to download.
  target_compile_options(zlib PRIVATE -w -O2)
else()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/stb_image.cpp"
       CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
  add_library(stb_image STATIC EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/generated/stb_image.cpp")
  target_include_directories(stb_image SYSTEM PUBLIC "${YARD_SOURCES}/libstb-2.27")
  target_compile_definitions(stb_image PRIVATE STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_STDIO STBI_NO_LINEAR
                                               STBI_MAX_DIMENSIONS=16384)
  target_compile_options(stb_image PRIVATE -w -O1)

  # Only `./yard fixture` builds these two.
  file(GLOB_RECURSE draco_encoder_files "${draco_source}/draco/compression/*.cc" "${draco_source}/draco/metadata/*.cc")
  list(FILTER draco_encoder_files INCLUDE REGEX "(encode|encoder|encoder_impl|encoder_factory|encoders_controller|encoding|entropy)\\.cc$")
  add_library(draco_encoder STATIC EXCLUDE_FROM_ALL ${draco_encoder_files} "${draco_source}/draco/core/divide.cc"
              "${draco_source}/draco/mesh/mesh_misc_functions.cc")
  set_target_properties(draco_encoder PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_STANDARD 17)
  target_compile_options(draco_encoder PRIVATE -w -O0)
  target_link_libraries(draco_encoder PUBLIC draco_library)

  file(GLOB gltfpack_files "${meshoptimizer_source}/gltf/*.cpp")
  add_executable(gltfpack EXCLUDE_FROM_ALL ${gltfpack_files} "${meshoptimizer_source}/tools/meshloader.cpp")
  target_compile_options(gltfpack PRIVATE -w -O0)
  set_target_properties(gltfpack PROPERTIES CXX_STANDARD 11)
  target_link_libraries(gltfpack PRIVATE meshoptimizer)

  add_library(qrcodegen STATIC "${YARD_SOURCES}/qr-code-generator-1.8.0/cpp/qrcodegen.cpp")
  target_include_directories(qrcodegen SYSTEM PUBLIC "${YARD_SOURCES}/qr-code-generator-1.8.0/cpp")
  target_compile_options(qrcodegen PRIVATE -w)

  # What only the server uses, from libraries.yml. It has a copy of nlohmann/json too, which must not hide ours.
  add_library(server_headers INTERFACE)
  target_compile_options(server_headers INTERFACE "SHELL:-idirafter \"${YARD_LIBRARIES}/include\"")
  add_library(inja ALIAS server_headers)

  # The program finds these alike in the build tree and in a package. They have a folder of their own, so that
  # installing under /usr/local does not replace the system's copies for other programs.
  function(yard_shared_library name soname)
    configure_file("${YARD_LIBRARIES}/lib/${soname}" "${PROJECT_BINARY_DIR}/lib/tinkeryard/${soname}" COPYONLY)
    add_library(${name} SHARED IMPORTED)
    set_target_properties(${name} PROPERTIES IMPORTED_LOCATION "${PROJECT_BINARY_DIR}/lib/tinkeryard/${soname}")
    target_link_libraries(${name} INTERFACE server_headers)
  endfunction()
  yard_shared_library(sqlite libsqlite3.so.0)
  yard_shared_library(sodium libsodium.so.26)
  yard_shared_library(utf8proc libutf8proc.so.3)
  yard_shared_library(brotli_encoder libbrotlienc.so.1)
  yard_shared_library(brotli_common libbrotlicommon.so.1)
  yard_shared_library(zlib libz.so.1)
  yard_shared_library(postgres libpq.so.5)
  yard_shared_library(crypto libcrypto.so.3)
  # What libpq loads in turn, for TLS, Kerberos and LDAP. Each looks for the others beside itself.
  foreach(soname libssl.so.3 libgssapi_krb5.so.2 libkrb5.so.3 libk5crypto.so.3 libkrb5support.so.0 libcom_err.so.3
                 libkeyutils.so.1 libldap.so.2 liblber.so.2 libsasl2.so.3)
    configure_file("${YARD_LIBRARIES}/lib/${soname}" "${PROJECT_BINARY_DIR}/lib/tinkeryard/${soname}" COPYONLY)
  endforeach()
endif()
