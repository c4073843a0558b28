set(moved "${SCRATCH}/мои игры 遊戯")
file(REMOVE_RECURSE ${SCRATCH})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/first
    OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${SCRATCH}/first ${moved})

# A picture needs all the content, art and sound.
set(draw ${moved}/bin/tallowdeep shot --seed 1 -o frame.png WORKING_DIRECTORY ${SCRATCH})
execute_process(COMMAND ${draw} COMMAND_ERROR_IS_FATAL ANY)

file(REMOVE ${moved}/share/tallowdeep/graphics/font.png)
execute_process(COMMAND ${draw} ERROR_VARIABLE message)
if(NOT message MATCHES "мои игры 遊戯.*font.png")
    message(FATAL_ERROR "The game does not read the installed content: ${message}")
endif()
file(REMOVE_RECURSE ${SCRATCH})
