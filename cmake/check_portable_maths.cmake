# Fails if one of the LIBRARIES calls a function of libm whose result differs between platforms.
execute_process(COMMAND "${NM}" --undefined-only --print-file-name ${LIBRARIES}
  OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
set(inexact "a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma")
string(REGEX MATCHALL "[^\n]* U (${inexact})[fl]?\n" calls "${symbols}")
if(calls)
  message(FATAL_ERROR "Use core/portable.h instead of:\n${calls}")
endif()
