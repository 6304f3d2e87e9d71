# Identical processes that take interactions over HTTP. Set the image and the host name, and first store the settings:
#   kubectl create secret generic wordle-bot --from-literal=DISCORD_TOKEN=… --from-literal=DATABASE_URL=postgres://…
apiVersion: apps/v1
kind: Deployment
metadata:
  name: wordle-bot
spec:
  replicas: 3
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels: { app: wordle-bot }
  template:
    metadata:
      labels: { app: wordle-bot }
    spec:
      automountServiceAccountToken: false
      # Otherwise each Service in the namespace adds a NAME_PORT variable, which could pass for a setting.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: bot
          image: wordle-bot:0.1.0
          command: [wordle-bot, run]
          envFrom:
            - secretRef: { name: wordle-bot }
          env:
            - { name: INTERACTIONS_PORT, value: '8080' }
            - { name: METRICS_PORT, value: '9464' }
            - { name: METRICS_HOST, value: 0.0.0.0 }
          ports:
            - { name: interactions, containerPort: 8080 }
            - { name: metrics, containerPort: 9464 }
          # Nothing listens during a migration, which this allows half an hour.
          startupProbe:
            httpGet: { path: /, port: interactions }
            periodSeconds: 2
            failureThreshold: 900
          readinessProbe:
            httpGet: { path: /health, port: interactions }
            periodSeconds: 5
            timeoutSeconds: 3
          # Not /health: a restart does not mend a database that is down.
          livenessProbe:
            httpGet: { path: /, port: interactions }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Time for the Service to stop sending requests here.
            preStop:
              exec: { command: [sleep, '5'] }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: v1
kind: Service
metadata:
  name: wordle-bot
spec:
  selector: { app: wordle-bot }
  ports:
    - { name: interactions, port: 80, targetPort: interactions }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: wordle-bot
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: wordle-bot }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wordle-bot
spec:
  tls:
    - hosts: [wordle.example.com]
      secretName: wordle-bot-tls
  rules:
    - host: wordle.example.com
      http:
        paths:
          - path: /interactions
            pathType: Exact
            backend:
              service: { name: wordle-bot, port: { name: interactions } }
