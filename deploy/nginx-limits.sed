# For /etc/nginx/nginx.conf, as these cannot be set from conf.d. Applying it twice does no harm.
# A student has two sockets, and each takes two connections: theirs, and one to the site.
/^[[:space:]]*worker_rlimit_nofile /d
s/^events /worker_rlimit_nofile 16384;\nevents /
s/worker_connections [0-9]*;/worker_connections 8192;/
