cmake_minimum_required(VERSION 3.20)
project(pica200_decoder CXX)

find_program(ISA isa REQUIRED)
set(HEADER ${CMAKE_CURRENT_BINARY_DIR}/pica200.h)
add_custom_command(
  OUTPUT ${HEADER}
  COMMAND ${ISA} gen --lang c --prefix pica ${CMAKE_CURRENT_SOURCE_DIR}/../../../isa/pica200.isa
          -o ${HEADER} --depfile ${HEADER}.d
  DEPFILE ${HEADER}.d
  VERBATIM
)

add_executable(decode decode.cpp ${HEADER})
target_include_directories(decode PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_features(decode PRIVATE cxx_std_17)
target_compile_options(decode PRIVATE -Wall -Wextra -Werror -pedantic)
